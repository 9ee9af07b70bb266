/** Opens the part of a sheet's list that has the spells which need a modifier to succeed. */
export const unfoldSpells = (sheet) => sheet.getByText(/^Spells out of reach/).click();

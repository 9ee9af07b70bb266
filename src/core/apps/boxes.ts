/**
 * Cleans what leaves a box, before the sheet reads it: rounds a number, holds it to its limits, and puts back a number
 * or a name that was emptied. Foundry would refuse the whole form for a blank name, and would not redraw a box whose
 * cleaned number is the stored one (foundryvtt/foundryvtt#12487).
 */
export function cleanBoxes(form: HTMLElement): void {
  const clean = ({ target }: Event): void => {
    const box = target as HTMLInputElement;
    if (box.required && !box.value.trim()) box.value = box.defaultValue;
    if (box.type !== "number") return;
    if (box.value === "") return void (box.value = "optional" in box.dataset ? "" : box.defaultValue);
    const number = box.step === "any" ? Number(box.value) : Math.round(Number(box.value));
    box.value = String(Math.clamp(number, Number(box.min || -Infinity), Number(box.max || Infinity)));
  };
  form.addEventListener("change", clean, { capture: true });
}

export class SystemToken extends TokenDocument {
  override getBarAttribute(
    barName: string,
    options?: TokenDocument.GetBarAttributeOptions,
  ): TokenDocument.GetBarAttributeReturn {
    const bar = super.getBarAttribute(barName, options);
    return bar && CONFIG.DFS.editableBars.includes(bar.attribute) ? { ...bar, editable: true } : bar;
  }
}

interface DialogOptions {
  types?: string[];
}

export type CreateDialogArguments = [data?: object, operation?: object, options?: object, ...more: never[]];

/** A caller who asks only for hidden types still gets them. */
export function offering(document: { documentName: string; TYPES: string[] }, options: DialogOptions = {}): object {
  const hidden = ["base", ...CONFIG.DFS.hiddenTypes(document.documentName)];
  const types = (options.types ?? document.TYPES).filter((type) => !hidden.includes(type));
  return types.length > 0 ? { ...options, types } : options;
}

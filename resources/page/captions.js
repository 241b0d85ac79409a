// The page's fixed captions, which its first document brings in the reader's language.

export const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {Record<string, string>} */
export const captions = JSON.parse(root.dataset.captions ?? "{}");

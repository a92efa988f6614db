// The page's own words, in the browser's language. packaging/translate.py finds each call of `t`.

import { TRANSLATIONS } from "./translations.js";

export function t(template, ...values) {
  return (TRANSLATIONS[template] ?? template).replace(/\{(\d)\}/g, (_, place) => values[place]);
}

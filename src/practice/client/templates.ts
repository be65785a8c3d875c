// Languages and Handlebars.
import Handlebars from "handlebars";
import { type Data, dataOr, expandObject, getProperty, merged } from "../objects.ts";

let translations: Data = {};

export function addTranslations(words: unknown): void {
  translations = merged(translations, expandObject(dataOr(words)));
}

export const i18n = {
  lang: "en",
  localize(key: string): string {
    const words = getProperty(translations, key);
    return typeof words === "string" ? words : key;
  },
};

/** Handlebars passes its options after a helper's own arguments. */
const own = (parts: unknown[]) => parts.slice(0, -1);

Handlebars.registerHelper({
  localize: (key: string, { hash }: { hash: Data }) =>
    i18n.localize(key).replace(/\{(\w+)\}/g, (slot, name: string) => (name in hash ? String(hash[name]) : slot)),
  checked: (value: unknown) => (value ? "checked" : ""),
  eq: (one: unknown, other: unknown) => one === other,
  gt: (one: number, other: number) => one > other,
  not: (value: unknown) => !value,
  and: (...parts: unknown[]) => own(parts).every(Boolean),
  or: (...parts: unknown[]) => own(parts).some(Boolean),
});

export async function fetchFile(path: string): Promise<Response> {
  if (path.startsWith("/")) throw new Error(`${path} would break behind a route prefix.`);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded.`);
  return response;
}

const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

function templateAt(path: string): Promise<Handlebars.TemplateDelegate> {
  const template =
    compiled.get(path) ??
    fetchFile(path).then(async (response) => Handlebars.compile(await response.text(), { preventIndent: true }));
  compiled.set(path, template);
  return template;
}

export const renderTemplate = async (path: string, context: unknown): Promise<string> =>
  (await templateAt(path))(context);

export const loadTemplates = (paths: string[]): Promise<unknown> => Promise.all(paths.map(templateAt));

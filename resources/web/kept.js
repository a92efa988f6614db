// What the browser keeps.

const shelf = (storage) => ({
  get: (name) => JSON.parse(storage.getItem(name)),
  set: (name, value) => storage.setItem(name, JSON.stringify(value)),
  forget: (name) => storage.removeItem(name),
  clear: () => storage.clear(),
});

/** Outlasts a reload. */
export const inTab = shelf(sessionStorage);

/** Shared by every tab, and outlasts the browser. */
export const onDevice = shelf(localStorage);

/** Shared by every tab, and gone when the browser closes: for whatever lets someone in. */
export const cookies = {
  get(name) {
    const found = document.cookie.split("; ").find((each) => each.startsWith(`${name}=`));
    return decodeURIComponent(found?.slice(name.length + 1) ?? "");
  },
  set(name, value) {
    document.cookie = `${name}=${encodeURIComponent(value)}; path=/; samesite=strict`;
  },
  forget(name) {
    document.cookie = `${name}=; path=/; max-age=0`;
  },
};

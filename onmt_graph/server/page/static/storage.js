// What outlives a reload. It stays in this browser.

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new Error("This browser cannot keep your work for a reload."));
  });

const opening = indexedDB.open("onmt_graph");
opening.onupgradeneeded = () => opening.result.createObjectStore("work");
const database = finished(opening);

async function inStore(use) {
  const transaction = (await database).transaction("work", "readwrite");
  const request = use(transaction.objectStore("work"));
  transaction.commit();
  return finished(request);
}

export const load = (key) => inStore((store) => store.get(key));

export const save = (key, value) =>
  inStore((store) => (value === undefined ? store.delete(key) : store.put(value, key)));

/** The values whose keys start so. */
export const loadAll = (start) =>
  inStore((store) => store.getAll(IDBKeyRange.bound(start, `${start}\uffff`)));

export const forgetAll = () => inStore((store) => store.clear());

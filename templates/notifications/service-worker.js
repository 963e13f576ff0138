// Shows pushes, opens what they are about, and renews a subscription that the browser has ended.
// It has no fetch handler, so it can never serve an old copy of a table.

const PUSH_URL = "{% url 'push_subscription' %}";

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew()));
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(visit(event.notification.data.url));
});

function show({ title, body, lang, url, silent, icon, badge }) {
  // The tag makes a table's latest notice replace its last one.
  const options = { body, lang, icon, badge, tag: url, renotify: !silent, data: { url } };
  return registration.showNotification(title, silent ? { ...options, silent } : options);
}

async function visit(path) {
  const windows = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((each) => new URL(each.url).pathname === path);
  // A table catches up when it is shown. The inbox has to be loaded again.
  const isLive = path !== "{% url 'inbox' %}";
  try {
    if (!open) return await clients.openWindow(path);
    await open.focus();
    if (!isLive) await open.navigate(path);
  } catch {
    await clients.openWindow(path);
  }
}

// Browsers differ in what the event carries, so this asks the site and the browser afresh.
async function renew() {
  const response = await fetch(PUSH_URL);
  // Nobody is logged in, or they are banned.
  if (response.redirected || !response.ok) return;
  const { isWanted, key, csrfToken } = await response.json();
  if (!isWanted) return;
  const headers = { "X-CSRFToken": csrfToken };
  if (Notification.permission !== "granted") return fetch(PUSH_URL, { method: "DELETE", headers });
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const { endpoint, keys } = (await registration.pushManager.subscribe(options)).toJSON();
  return fetch(PUSH_URL, { method: "POST", headers, body: new URLSearchParams({ endpoint, ...keys }) });
}

// Shows pushes and opens what they are about. It has no fetch handler, so it can never serve an
// old copy of a table.

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(visit(event.notification.data.url));
});

function show({ title, body, url, silent, icon, badge }) {
  // The tag makes a table's latest notice replace its last one.
  const options = { body, icon, badge, tag: url, renotify: !silent, data: { url } };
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

// Creates, renews and removes this browser's push subscription. The server deletes it at logout,
// so local storage remembers who turned it on, and it is renewed only for that user.

import { loadText, saveText } from "../common/storage.js";
import { page, request } from "./api.js";

const OWNER = "push-owner";
const LOGIN = "push-login";

export const isSupported = "serviceWorker" in navigator && "PushManager" in window;

export async function turnOn() {
  const { key, isOn, isWanted } = await request(page.pushUrl);
  await navigator.serviceWorker.register(page.workerUrl);
  const { pushManager } = await navigator.serviceWorker.ready;
  // The push service has ended it, but the browser may not know, and would give the same one again.
  if (isWanted && !isOn) await (await current())?.unsubscribe();
  const subscription = await subscribe(pushManager, key);
  const { endpoint, keys } = subscription.toJSON();
  await request(page.pushUrl, "POST", { endpoint, ...keys });
  saveText("localStorage", OWNER, page.user);
  saveText("localStorage", LOGIN, loginToday());
}

export async function turnOff() {
  await request(page.pushUrl, "DELETE");
  saveText("localStorage", OWNER, null);
  await (await current())?.unsubscribe();
}

export async function state() {
  await renew();
  const { isOn, isFailing } = await request(page.pushUrl);
  if (!isOn || !(await current())) return "off";
  return isFailing ? "failing" : "on";
}

// Renews after a new login or key, and daily, since not every browser tells its worker of a change.
let renewal;
export function renew() {
  const isOwner = loadText("localStorage", OWNER) === page.user;
  const isOwed = isOwner && loadText("localStorage", LOGIN) !== loginToday();
  if (isOwed && Notification.permission === "granted") renewal ??= turnOn();
  return renewal;
}

function loginToday() {
  return `${page.login} ${new Date().toDateString()}`;
}

async function current() {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.pushManager.getSubscription();
}

async function subscribe(pushManager, key) {
  const options = { userVisibleOnly: true, applicationServerKey: key };
  try {
    return await pushManager.subscribe(options);
  } catch (error) {
    // There is one already, made with a key that the site no longer has.
    if (error.name !== "InvalidStateError") throw error;
    await (await current())?.unsubscribe();
    return pushManager.subscribe(options);
  }
}

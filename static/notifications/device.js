// On every page, reports a changed time zone to the server and renews the push subscription.

import * as push from "./push.js";
import { page, request } from "./api.js";

async function reportZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!zone || zone === page.zone) return;
  await request(page.zoneUrl, "POST", { time_zone: zone });
  document.getElementById("zone")?.replaceChildren(zone);
}

async function renewPush() {
  if (push.isSupported) await push.renew();
}

// If either fails, the next page tries again.
Promise.allSettled([reportZone(), renewPush()]);

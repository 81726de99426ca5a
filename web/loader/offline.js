// The page's side of the service worker. Where there can be none (plain http, a sandboxed frame, some private
// windows) the page works all the same, online only.

import { build } from "./build.js";

const scope = () => new URL(".", location.href).href;

/** @param {() => void} notify called when a release other than this one has been stored and a reload would open it */
export function onUpdate(notify) {
  try {
    navigator.serviceWorker.addEventListener("message", ({ data }) => {
      if (!build.oneFile && data?.scope === scope() && data.version !== build.version) notify();
    });
  } catch {
    // No service worker, no updates.
  }
}

/** @param {Blob} program as downloaded; the worker takes it from the cache instead of fetching it again */
export async function keepForOffline(program) {
  try {
    const existing = await navigator.serviceWorker.getRegistration();
    if (existing?.scope !== scope()) {
      const handover = await caches.open(`gridlab ${scope()} handover`);
      await handover.put(build.program, new Response(program));
    }
    const registration = await navigator.serviceWorker.register("sw.js");
    // An installed page can stay open for weeks without the navigation that makes a browser look for a release.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
    });
  } catch (error) {
    console.info("Gridlab will not be available offline:", error);
  }
}

/**
 * Keeps the screen on. Plain http has no wake lock, but no browser dims a playing video, so there
 * a blank, silent clip plays behind the page. Both clips are made by .ci/make-awake-clips.sh.
 */

import { h } from "./dom.js";

export function keepAwake() {
  const { wakeLock } = /** @type {{wakeLock?: WakeLock}} */ (navigator);
  const stayAwake = wakeLock ? holdLock(wakeLock) : playClip();
  const renew = () => {
    // A browser refuses on a low battery or before the first tap. The next tap tries again.
    if (!document.hidden) stayAwake().catch(() => {});
  };
  document.addEventListener("visibilitychange", renew);
  document.addEventListener("click", renew);
  renew();
}

/** @param {WakeLock} wakeLock */
function holdLock(wakeLock) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  return async () => {
    if (!lock || lock.released) lock = await wakeLock.request("screen");
  };
}

function playClip() {
  // Chrome counts a muted video only if it covers much of the screen.
  const video = h(
    "video",
    { class: "keep-awake", playsinline: true, disableremoteplayback: true, "aria-hidden": true },
    ["webm", "mp4"].map((kind) =>
      h("source", {
        src: new URL(`../../media/awake.${kind}`, import.meta.url),
        type: `video/${kind}`,
      }),
    ),
  );
  video.muted = true;
  // Safari does not count a video that loops, so this one is rewound.
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > video.duration / 2) video.currentTime = 0;
  });
  video.addEventListener("ended", () => video.play().catch(() => {}));
  // Nor does it count a muted one. But an unmuted video stops an iPhone's music, unless the page
  // asks for "ambient" sound, which mixes. Safari before 16.4 cannot ask, and there the screen dims.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) {
    audioSession.type = "ambient";
    // Only a tap may unmute.
    document.addEventListener("click", () => {
      video.muted = false;
    });
  }
  document.body.append(video);
  return async () => video.play();
}

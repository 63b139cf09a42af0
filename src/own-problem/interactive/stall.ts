import { setTimeout as sleep } from "node:timers/promises";
import type { Dialogue } from "./dialogue.js";

const LOOK_MILLISECONDS = 100;
/** A runtime that is starting may sleep for a moment, but not for this many looks in a row. */
const LOOKS_ASLEEP = 8;
/** Where sleep cannot be seen, silence for this share of the time limit stands in for it. */
const SHARE_OF_LIMIT = 0.8;

/** Resolves to true once each side waits for the other, and to false on an abort. */
export async function untilStalled(
  dialogue: Dialogue,
  limitSeconds: number,
  signal: AbortSignal,
): Promise<boolean> {
  const looksInSilence = (1000 * SHARE_OF_LIMIT * limitSeconds) / LOOK_MILLISECONDS;
  let bytes = 0;
  let quietLooks = 0;
  for (;;) {
    await sleep(LOOK_MILLISECONDS, undefined, { signal }).catch(() => {});
    if (signal.aborted) return false;
    const areAsleep = await dialogue.areBothAsleep();
    const bytesNow = dialogue.sent.program + dialogue.sent.judge;
    quietLooks = bytesNow === bytes && areAsleep !== false ? quietLooks + 1 : 0;
    bytes = bytesNow;
    const looksAsleep = dialogue.hasClosed.judge ? 1 : LOOKS_ASLEEP;
    if (quietLooks >= (areAsleep ? looksAsleep : looksInSilence)) return true;
  }
}

/**
 * Does something while the camera is on, if it can be. Until then a browser hides all of a phone's addresses but one, and
 * on a phone that is the hotspot, that one is of no use.
 */
export async function withCamera<Result>(job: () => Promise<Result>): Promise<Result> {
  const stream = await navigator.mediaDevices?.getUserMedia({ video: true }).catch(() => undefined);
  return job().finally(() => {
    for (const track of stream?.getTracks() ?? []) track.stop();
  });
}

// Says where a sprite is at any moment. term/motion.go has the same curves.

/** @typedef {{x: number, y: number, grow: number, fade: number, turn: number}} Pose */
/**
 * Times are in milliseconds, by performance.now().
 * @typedef {object} Motion
 * @property {number} start
 * @property {number} length
 * @property {number} ease
 * @property {Pose} from
 * @property {Pose} to
 * @property {number} lift
 * @property {boolean} [hiddenBefore]
 * @property {boolean} [hiddenAfter]
 */

export const ease = { steady: 0, smooth: 1, slowing: 2, quickening: 3, dropping: 4, returning: 5 };

/** @type {Pose} */
export const rest = { x: 0, y: 0, grow: 0, fade: 0, turn: 0 };

const landing = 0.7;
// In rows.
const highestHop = 0.3;

/** @type {((t: number) => number)[]} */
const curves = [
  (t) => t,
  (t) => t * t * (3 - 2 * t),
  (t) => t * (2 - t),
  (t) => t * t,
  (t) => Math.min((t * t) / (landing * landing), 1),
  (t) => Math.sin(Math.PI * t),
];

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {() => boolean} */
export const wantsCalm = () => calm.matches;

/**
 * @param {Motion | undefined} motion
 * @param {number} now
 * @returns {Pose | undefined} nothing while the sprite is hidden
 */
export function poseAt(motion, now) {
  if (!motion) return rest;
  const { from, to } = motion;
  const elapsed = (now - motion.start) / motion.length;
  if ((elapsed < 0 && motion.hiddenBefore) || (elapsed >= 1 && motion.hiddenAfter)) return undefined;
  // The server stops sending motion once it knows of the wish, which it is told on connecting.
  if (wantsCalm()) return motion.hiddenAfter ? from : motion.ease === ease.returning ? rest : to;
  const t = Math.min(Math.max(elapsed, 0), 1);
  const part = curves[motion.ease](t);
  const between = (/** @type {keyof Pose} */ key) => from[key] + (to[key] - from[key]) * part;
  let y = between("y") - 4 * motion.lift * part * (1 - part);
  if (motion.ease === ease.dropping && t > landing) {
    const height = Math.sign(from.y) * Math.min(Math.abs(from.y) / 14, highestHop);
    y += height * Math.sin((Math.PI * (t - landing)) / (1 - landing));
  }
  return { x: between("x"), y, grow: between("grow"), fade: between("fade"), turn: between("turn") };
}

/**
 * Returns a short motion from wherever a sprite is now.
 * @param {Motion | undefined} motion
 * @param {Pose} to
 * @param {number} length
 * @returns {Motion}
 */
export function glide(motion, to, length) {
  const start = performance.now();
  return { start, length, ease: ease.slowing, from: poseAt(motion, start) ?? rest, to, lift: 0 };
}

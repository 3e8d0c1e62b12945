// These functions give the same bits on every JavaScript engine. The standard lets `Math.sin`, its
// relatives and `**` differ in their last digits, so a match could play out differently in a
// browser and on the server. This module uses only operations that IEEE 754 defines exactly. Where
// one number is not precise enough, it holds a value as a `head` and a much smaller `tail`.
import { at } from "./json.ts";

const HALF_PI = Math.PI / 2;
const HALF_PI_TAIL = 6.123233995736766e-17;

export function square(x: number): number {
  return x * x;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Multiplies `exponent` times, so it is meant for small whole exponents from 0 upward. */
export function power(base: number, exponent: number): number {
  let product = 1;
  for (let count = 0; count < exponent; count++) product *= base;
  return product;
}

/** Returns exactly what rounding takes from `a + b` (Knuth's two-sum). */
function sumError(a: number, b: number): number {
  const sum = a + b;
  const fromB = sum - a;
  return a - (sum - fromB) + (b - fromB);
}

/** Keeps the upper 26 bits, so that the product of two such numbers is exact. */
function upperHalf(x: number): number {
  const spread = x * 0x8000001;
  return spread - (spread - x);
}

/** Returns exactly what rounding takes from `a * b` (Dekker's product). */
function productError(a: number, b: number): number {
  const upperA = upperHalf(a);
  const upperB = upperHalf(b);
  const lowerA = a - upperA;
  const lowerB = b - upperB;
  return upperA * upperB - a * b + upperA * lowerB + lowerA * upperB + lowerA * lowerB;
}

/** Sums the Taylor series of the sine, for an angle of at most pi / 4. */
function sineSeries(head: number, tail: number): number {
  const z = head * head;
  const late = 1 / 39916800 - z * (1 / 6227020800 - z * (1 / 1307674368000 - z / 355687428096000));
  const series = 1 / 120 - z * (1 / 5040 - z * (1 / 362880 - z * late));
  const cube = z * head;
  return head + (cube * z * series + tail * (1 - z / 2) - cube / 6);
}

/** Sums the Taylor series of the cosine, for an angle of at most pi / 4. */
function cosineSeries(head: number, tail: number): number {
  const z = head * head;
  const late = 1 / 3628800 - z * (1 / 479001600 - z * (1 / 87178291200 - z / 20922789888000));
  const series = 1 / 24 - z * (1 / 720 - z * (1 / 40320 - z * late));
  return 1 - z / 2 + (sumError(1, -z / 2) + (z * z * series - head * tail));
}

/** Returns the sine of `quarters` quarter turns plus a small angle. */
function sineInQuadrant(quarters: number, head: number, tail: number): number {
  const value = quarters & 1 ? cosineSeries(head, tail) : sineSeries(head, tail);
  return quarters & 2 ? -value : value;
}

/** These add up to pi / 2. The first three have at most 33 bits, so their multiples are exact. */
const HALF_PI_1 = 1.5707963267341256;
const HALF_PI_2 = 6.077100506303966e-11;
const HALF_PI_3 = 2.0222662487111665e-21;
const HALF_PI_4 = 8.4784276603689e-32;
/** Up to this angle, the number of quarter turns fits in the remaining 20 bits. */
const LARGEST_MODERATE = 1e6;

/** Returns the sine of `angle` plus `shift` quarter turns, for an angle from 0 upward. */
function shiftedSine(angle: number, shift: number): number {
  if (!(angle <= LARGEST_MODERATE)) return shiftedSineOfHuge(angle, shift);
  const quarters = Math.floor(angle * (2 / Math.PI) + 0.5);
  const first = angle - quarters * HALF_PI_1;
  const second = first - quarters * HALF_PI_2;
  const third = second - quarters * HALF_PI_3;
  const lost =
    sumError(first, -quarters * HALF_PI_2) +
    sumError(second, -quarters * HALF_PI_3) -
    quarters * HALF_PI_4;
  const head = third + lost;
  return sineInQuadrant(quarters + shift, head, third - head + lost);
}

const BASE = 0x1000000;
/** These are the digits of 2 / pi after the point, in base 2^24. */
const TWO_OVER_PI = [
  0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041, 0xfe5163,
  0xabdebb, 0xc561b7, 0x246e3a, 0x424dd2, 0xe00649, 0x2eea09, 0xd1921c, 0xfe1deb, 0x1cb129,
  0xa73ee8, 0x8235f5, 0x2ebb44, 0x84e99c, 0x7026b4, 0x5f7e41, 0x3991d6, 0x398353, 0x39f49c,
  0x845f8b, 0xbdf928, 0x3b1ff8, 0x97ffde, 0x05980f, 0xef2f11, 0x8b5a0a, 0x6d1f6d, 0x367ecf,
  0x27cb09, 0xb74f46, 0x3f669e, 0x5fea2d, 0x7527ba, 0xc7ebe5, 0xf17b3d, 0x0739f7, 0x8a5292,
  0xea6bfb, 0x5fb11f, 0x8d5d08, 0x560330,
];
/** This many digits after the point suffice for the double that lies nearest to a quarter turn. */
const PLACES = 7;

/**
 * Counts the quarter turns by long multiplication with 2 / pi (the method of Payne and Hanek). Only
 * the digits around the point are needed, because the higher ones stand for whole turns.
 */
function shiftedSineOfHuge(angle: number, shift: number): number {
  if (!Number.isFinite(angle)) return Number.NaN;
  let rest = angle;
  let exponent = 0;
  for (; rest >= BASE; exponent++) rest /= BASE;
  const product = [0, 0, 0, 0, 0, 0, 0, 0];
  for (; rest > 0; exponent--) {
    const digit = Math.floor(rest);
    rest = (rest - digit) * BASE;
    for (let place = Math.max(0, 1 - exponent); place <= PLACES; place++)
      product[place] =
        (product[place] as number) + digit * (TWO_OVER_PI[exponent + place - 1] as number);
  }
  // Carrying to the nearest whole number leaves signed digits, and so at most half a quarter turn.
  let carry = 0;
  let head = 0;
  let tail = 0;
  for (let place = PLACES; place > 0; place--) {
    const column = (product[place] as number) + carry;
    carry = Math.floor(column / BASE + 0.5);
    const digit = column - carry * BASE;
    tail = (tail + sumError(digit, head)) / BASE;
    head = (digit + head) / BASE;
  }
  const quarters = (((product[0] as number) + carry) % 4) + shift;
  const lost = productError(head, HALF_PI) + head * HALF_PI_TAIL + tail * HALF_PI;
  return sineInQuadrant(quarters, head * HALF_PI, lost);
}

export function sin(angle: number): number {
  if (angle === 0) return angle;
  return angle < 0 ? -shiftedSine(-angle, 0) : shiftedSine(angle, 0);
}

export function cos(angle: number): number {
  return shiftedSine(Math.abs(angle), 1);
}

/** These are the head and the tail of the arc tangent of 0, 1/8, 2/8 and so on up to 1. */
const ARC_TANGENTS: readonly (readonly [head: number, tail: number])[] = [
  [0, 0],
  [0.12435499454676144, -3.1253241424539383e-18],
  [0.24497866312686414, 1.0698755618734451e-17],
  [0.35877067027057225, -2.4623815582638635e-17],
  [0.4636476090008061, 2.2698777452961687e-17],
  [0.5585993153435624, -5.4556305485916264e-18],
  [0.6435011087932844, 1.5834785051444286e-17],
  [0.7188299996216245, -2.1478388444456983e-17],
  [Math.PI / 4, 3.061616997868383e-17],
];

/** Between these sizes, neither a square nor `productError` can overflow or underflow. */
const SAFE = { least: 1e-140, most: 1e140 };

/** Returns the angle from the x axis to the point, from -pi to pi, as `Math.atan2` does. */
export function atan2(y: number, x: number): number {
  if (Number.isNaN(x) || Number.isNaN(y)) return Number.NaN;
  const steep = Math.abs(y) > Math.abs(x);
  const small = Math.abs(steep ? x : y);
  const large = Math.abs(steep ? y : x);
  const slope = small === 0 ? 0 : small === large ? 1 : small / large;
  const slopeTail =
    small > SAFE.least && large < SAFE.most
      ? (small - slope * large - productError(slope, large)) / large
      : 0;

  // The angle is a known one from the table, plus the arc tangent of a remainder below 1/8.
  const eighths = Math.floor(slope * 8);
  const known = at(ARC_TANGENTS, eighths);
  const remainder = (slope - eighths / 8) / (1 + (slope * eighths) / 8);
  const z = remainder * remainder;
  const late = 1 / 11 - z * (1 / 13 - z * (1 / 15 - z * (1 / 17 - z / 19)));
  const series = 1 / 3 - z * (1 / 5 - z * (1 / 7 - z * (1 / 9 - z * late)));
  const head = known[0] + remainder;
  const tail =
    sumError(known[0], remainder) +
    known[1] +
    slopeTail / (1 + slope * slope) -
    remainder * z * series;

  // That angle is measured from the nearest axis.
  const left = x < 0 || Object.is(x, -0);
  const axis = steep ? 1 : left ? 2 : 0;
  const sign = steep === left ? 1 : -1;
  const lost = sumError(axis * HALF_PI, sign * head) + axis * HALF_PI_TAIL + sign * tail;
  const angle = axis * HALF_PI + sign * head + lost;
  return y < 0 || Object.is(y, -0) ? -angle : angle;
}

/** Scaling by this power of two is exact, and brings any number between the `SAFE` sizes. */
const RESCALE = power(BASE, 26);

/** Returns the length of the vector, without overflow on the way. */
export function hypot(x: number, y: number): number {
  if (Math.abs(x) === Infinity || Math.abs(y) === Infinity) return Infinity;
  const large = Math.max(Math.abs(x), Math.abs(y));
  const scale = large > SAFE.most ? 1 / RESCALE : large < SAFE.least ? RESCALE : 1;
  return Math.sqrt(square(x * scale) + square(y * scale)) / scale;
}

/** Finds the cube root by Newton's method, after scaling by powers of 8 to between 1 and 8. */
export function cbrt(x: number): number {
  if (x === 0 || !Number.isFinite(x)) return x;
  let scaled = Math.abs(x);
  let scale = Math.sign(x);
  for (; scaled >= 8; scaled /= 8) scale *= 2;
  for (; scaled < 1; scaled *= 8) scale /= 2;
  let root = (scaled + 6.5) / 7;
  for (let step = 0; step < 5; step++) root += (scaled / (root * root) - root) / 3;
  return root * scale;
}

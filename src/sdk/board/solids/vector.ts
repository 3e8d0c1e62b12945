export type Vector = readonly [x: number, y: number, z: number];
/** This is a point of a flat outline. */
export type Pair = readonly [number, number];

export const ORIGIN: Vector = [0, 0, 0];

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function add(a: Vector, b: Vector): Vector {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function subtract(a: Vector, b: Vector): Vector {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function scaled([x, y, z]: Vector, factor: number): Vector {
  return [x * factor, y * factor, z * factor];
}

export function normalised(vector: Vector): Vector {
  return scaled(vector, 1 / (Math.sqrt(dot(vector, vector)) || 1));
}

/** Returns a regular polygon, clockwise from the top. `angle` turns it, in radians. */
export function polygon(corners: number, radius: number, angle = 0): Pair[] {
  return Array.from({ length: corners }, (_, index) => {
    const turned = angle + (index / corners) * 2 * Math.PI;
    return [radius * Math.sin(turned), radius * Math.cos(turned)];
  });
}

/** Returns a pseudo-random number from 0 to 1 that is always the same for two coordinates. */
export function noiseAt(a: number, b = 0): number {
  return Math.abs(Math.sin(a * 127.1 + b * 311.7 + 1) * 43758.5) % 1;
}

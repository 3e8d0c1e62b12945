/** A second tap within this many milliseconds was aimed at whatever the first one hit. */
export const DOUBLE_TAP = 450;

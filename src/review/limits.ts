/** In characters. A cell of Excel holds 32,767. */
export const LONGEST_COMMENT = 10_000;

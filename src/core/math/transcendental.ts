// The native functions return different bits in different JavaScript engines, which would desynchronise a replay. These
// use only basic arithmetic, which IEEE 754 specifies exactly. See also trigonometry.ts.
export { default as atan2 } from '@stdlib/math-base-special-atan2';
export { default as exp } from '@stdlib/math-base-special-exp';
export { default as ln } from '@stdlib/math-base-special-ln';

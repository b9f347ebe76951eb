// The command kinds of command-buffer.ts.
const int PATH = 0;
const int LOOP = 1;
const int FILL = 2;
const int DOT = 3;
const int LIGHT = 4;
const int GRADIENT = 5;
const int IMAGE = 6;
const int GEOMETRY = 7;

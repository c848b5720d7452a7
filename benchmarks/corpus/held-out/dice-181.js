'use strict';

const nums = require('fs').readFileSync('/dev/stdin', 'utf8').match(/\d+/g).map(Number);
const [height, width, startRow, startCol] = nums.splice(0, 5);
const cells = nums.splice(0, height * width);

function* walk(commands) {
  let row = startRow;
  let col = startCol;
  for (const command of commands) {
    const r = row + (command === 4) - (command === 3);
    const c = col + (command === 1) - (command === 2);
    if (r < 0 || r === height || c < 0 || c === width) continue;
    row = r;
    col = c;
    yield [command, row * width + col];
  }
}

// belt: top, south, bottom, north
const belt = [0, 0, 0, 0];
let west = 0;
let east = 0;
const printed = [];

for (const [command, index] of walk(nums)) {
  if (command === 1) {
    [belt[0], east, belt[2], west] = [west, belt[0], east, belt[2]];
  } else if (command === 2) {
    [belt[0], west, belt[2], east] = [east, belt[0], west, belt[2]];
  } else if (command === 3) {
    belt.push(belt.shift());
  } else {
    belt.unshift(belt.pop());
  }

  if (cells[index] !== 0) {
    belt[2] = cells[index];
    cells[index] = 0;
  }
  printed.push(belt[0]);
}

process.stdout.write(printed.join('\n'));

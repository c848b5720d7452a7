var fs = require('fs');
var input = fs.readFileSync('/dev/stdin').toString().split('\n');
var N = parseInt(input[0]);
var dot = {};
var dx = [1, 0, -1, 0];
var dy = [0, -1, 0, 1];

function mark(x, y) {
    dot[x + '_' + y] = true;
}
function has(x, y) {
    return dot[x + '_' + y] === true;
}

for (var i = 1; i <= N; i++) {
    var info = input[i].trim().split(' ');
    var x = info[0], y = info[1], d = info[2], g = info[3];
    var list = [d];
    for (var j = 0; j < g; j++) {
        for (var k = list.length - 1; k >= 0; k--) {
            list.push((list[k] + 1) % 4);
        }
    }
    console.log(x, y, list);
    mark(x, y);
    for (var j = 0; j < list.length; j++) {
        x = x + dx[list[j]];
        y = y + dy[list[j]];
        mark(x, y);
    }
}

var ans = 0;
for (var a = 0; a < 100; a++) {
    for (var b = 0; b < 100; b++) {
        if (has(a, b) && has(a + 1, b) && has(a, b + 1) && has(a + 1, b + 1)) ans++;
    }
}
console.log(ans);

function main(text) {
	var lines = text.trim().split(/\r?\n/);
	var first = lines[0].split(' ').map(Number);
	var n = first[0], m = first[1];
	var pos = { r: first[2], c: first[3] };
	var map = [];
	for (var i = 0; i < n; i++) map[i] = lines[i + 1].split(' ').map(Number);
	var cmd = lines[n + 1].split(' ');

	var value = [0, 0, 0, 0, 0, 0];
	var top = 0, north = 1, east = 2;
	var step = { '1': [0, 1], '2': [0, -1], '3': [-1, 0], '4': [1, 0] };

	for (var t = 0; t < cmd.length; t++) {
		var r = pos.r + step[cmd[t]][0];
		var c = pos.c + step[cmd[t]][1];
		if (r < 0 || c < 0 || r > n || c > m) continue;
		pos = { r: r, c: c };

		var old = top;
		if (cmd[t] === '1') { top = 5 - east; east = old; }
		else if (cmd[t] === '2') { top = east; east = 5 - old; }
		else if (cmd[t] === '3') { top = 5 - north; north = old; }
		else { top = north; north = 5 - old; }

		if (map[r][c] === 0) {
			map[r][c] = value[5 - top];
		} else {
			value[5 - top] = map[r][c];
			map[r][c] = 0;
		}
		console.log(value[top]);
	}
}

var buf = '';
process.stdin.on('data', function (chunk) { buf += chunk; });
process.stdin.on('end', function () { main(buf); });

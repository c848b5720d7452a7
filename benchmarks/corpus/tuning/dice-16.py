n,m,x,y,k=map(int,input().split())
a=[list(map(int,input().split())) for _ in range(n)]
d={'U':0,'D':0,'L':0,'R':0,'F':0,'B':0}
for q in input().split():
	if q=='1':
		if y==m-1: continue
		y+=1
		d['U'],d['R'],d['D'],d['L']=d['L'],d['U'],d['R'],d['D']
	elif q=='2':
		if y==0: continue
		y-=1
		d['U'],d['L'],d['D'],d['R']=d['R'],d['U'],d['L'],d['D']
	elif q=='3':
		if x==0: continue
		x-=1
		d['U'],d['B'],d['D'],d['F']=d['F'],d['U'],d['B'],d['D']
	else:
		if x==n-1: continue
		x+=1
		d['U'],d['F'],d['D'],d['B']=d['B'],d['U'],d['F'],d['D']
	if a[x][y]==0:
		a[x][y]=d['D']
	else:
		d['D']=a[x][y]
	print(d['U'])

n,m,x,y,k=map(int,input().split())
s=[list(map(int,input().split())) for i in range(n)]
u=d=l=r=f=b=0
for c in input().split():
    i,j=x,y
    if c=='1': j+=1
    elif c=='2': j-=1
    elif c=='3': i-=1
    else: i+=1
    if i>=n or j>=m: continue
    x,y=i,j
    if c=='1': u,r,d,l=l,u,r,d
    elif c=='2': u,r,d,l=r,d,l,u
    elif c=='3': u,f,d,b=f,d,b,u
    else: u,f,d,b=b,u,f,d
    if s[x][y]==0:
        s[x][y]=d
    else:
        d=s[x][y]
        s[x][y]==0
    print(u)

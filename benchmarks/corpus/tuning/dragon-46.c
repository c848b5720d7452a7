#include<stdio.h>

int chk[103][103];
int way[1500];
int xx[4]={1,0,-1,0};
int yy[4]={0,1,0,-1};

int square(int a,int b)
{
    if(chk[a][b]==0) return 0;
    if(chk[a+1][b]==0) return 0;
    if(chk[a][b+1]==0) return 0;
    if(chk[a+1][b+1]==0) return 0;
    return 1;
}

int main()
{
    int n,i,j,k,x,y,d,g,w,dap=0;
    scanf("%d",&n);
    for(i=1;i<=n;i++)
    {
        scanf("%d %d %d %d",&x,&y,&d,&g);
        w=1;
        way[1]=d;
        for(j=1;j<=g;j++)
        {
            for(k=w;k>1;k--) way[++w]=(way[k]+1)%4;
        }
        chk[y][x]=1;
        for(j=1;j<=w;j++)
        {
            x+=xx[way[j]];
            y+=yy[way[j]];
            chk[y][x]=1;
        }
    }
    for(i=1;i<=100;i++)
        for(j=1;j<=100;j++)
            dap+=square(i,j);
    printf("%d",dap);
    return 0;
}

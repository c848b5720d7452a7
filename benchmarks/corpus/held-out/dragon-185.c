#include<stdio.h>
int a[102][102],b[2000];
int p[4]={1,0,-1,0},q[4]={0,-1,0,1};
int main(){
    int n,x,y,d,g,i,j,k,m,s;
    scanf("%d",&n);
    for(i=0;i<n;i++){
        scanf("%d %d %d %d",&x,&y,&d,&g);
        m=0;
        b[m++]=d;
        for(j=0;j<g;j++){
            for(k=m-1;k>=0;k--) b[m++]=(b[k]+1)%4;
        }
        a[y][x]=1;
        for(j=0;j<m;j++){
            x+=p[b[j]];
            y+=q[b[j]];
            a[y][x]=1;
        }
    }
    for(i=0;i<100;i++){
        for(j=0;j<100;j++){
            if(a[i][j]&&a[i][j+1]&&a[i+1][j]&&a[i+1][j+1]) s++;
        }
    }
    printf("%d",s);
    return 0;
}

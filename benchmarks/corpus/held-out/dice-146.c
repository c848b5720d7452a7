#include<stdio.h>
int a[21][21],z[7];
void rot(int p,int q,int r,int s){
	int t=z[p];
	z[p]=z[q];
	z[q]=z[r];
	z[r]=z[s];
	z[s]=t;
}
int main(){
	int n,m,x,y,k,i,j,c,ok;
	scanf("%d%d%d%d%d",&n,&m,&x,&y,&k);
	for(i=0;i<n;i++)for(j=0;j<m;j++)scanf("%d",&a[i][j]);
	for(i=0;i<k;i++){
		scanf("%d",&c);
		ok=0;
		if(c==1&&y<m-1){y++;rot(1,4,6,3);ok=1;}
		if(c==2&&y>0){y--;rot(1,3,6,4);ok=1;}
		if(c==3&&x>0){x--;rot(1,5,6,2);ok=1;}
		if(c==4&&x<n-1){x++;rot(1,2,6,5);ok=1;}
		if(ok==1){
			if(a[x][y]=0)a[x][y]=z[6];
			else{
				z[6]=a[x][y];
				a[x][y]=0;
			}
			printf("%d\n",z[1]);
		}
	}
}

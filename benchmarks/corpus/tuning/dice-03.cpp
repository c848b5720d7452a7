#include<iostream>
using namespace std;
int n,m,x,y,k;
int a[22][22];
int d1,d2,d3,d4,d5,d6;
int xx[5]={0,0,0,-1,1};
int yy[5]={0,1,-1,0,0};
void rot(int&p,int&q,int&r,int&s){
	int t=p;
	p=q;q=r;r=s;s=t;
}
int main(){
	cin>>n>>m>>x>>y>>k;
	for(int i=1;i<=n;i++){
		for(int j=1;j<=m;j++){
			cin>>a[i][j];
		}
	}
	for(int i=1;i<=k;i++){
		int o;
		cin>>o;
		int tx=x+xx[o],ty=y+yy[o];
		if(tx<1||ty<1||tx>n||ty>m)continue;
		x=tx;y=ty;
		if(o==1)rot(d1,d4,d6,d3);
		if(o==2)rot(d1,d3,d6,d4);
		if(o==3)rot(d1,d5,d6,d2);
		if(o==4)rot(d1,d2,d6,d5);
		if(a[x][y]==0)a[x][y]=d6;
		else{
			d6=a[x][y];
			a[x][y]=0;
		}
		cout<<d1<<endl;
	}
}

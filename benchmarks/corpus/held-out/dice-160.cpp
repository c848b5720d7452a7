#include<iostream>
#include<vector>
using namespace std;
int n,m,x,y,k;
int arr[21][21];
int d[7]={0,};
void east(){
    int a=d[1],b=d[3],c=d[6],e=d[4];
    d[3]=a; d[6]=b; d[4]=c; d[1]=e;
}
void west(){
    int a=d[1],b=d[3],c=d[6],e=d[4];
    d[4]=a; d[6]=b; d[3]=c; d[1]=e;
}
void north(){
    int a=d[1],b=d[2],c=d[6],e=d[5];
    d[2]=a; d[6]=b; d[5]=c; d[1]=e;
}
void south(){
    int a=d[1],b=d[5],c=d[6],e=d[2];
    d[5]=a; d[6]=b; d[2]=c; d[1]=e;
}
void check(){
    if(arr[x][y]==0) arr[x][y]=d[6];
    else{
        d[6]=arr[x][y];
        arr[x][y]=0;
    }
}
int main(){
    cin>>n>>m>>x>>y>>k;
    for(int i=0;i<n;i++){
        for(int j=0;j<m;j++) cin>>arr[i][j];
    }
    for(int i=0;i<k;i++){
        int num;
        cin>>num;
        if(num==1&&y+1<m){ y++; east(); check(); }
        else if(num==2&&y-1>=0){ y--; west(); check(); }
        else if(num==3&&x-1>=0){ x--; north(); check(); }
        else if(num==4&&x+1<n){ x++; south(); check(); }
        cout<<d[1]<<endl;
    }
}

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main()
{
    int n, m, x, y, k;
    int dice[7];
    int old[7];
    int map[20][20] = {0};

    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for(int i=0; i<n; i++){
        for(int j=0; j<n; j++){
            scanf("%d", &map[i][j]);
        }
    }
    for(int i=0; i<k; i++){
        int a = 0;
        scanf("%d", &a);
        if((a==1 && y==m-1) || (a==2 && y==0) || (a==3 && x==0) || (a==4 && x==n-1))
            continue;
        memcpy(old, dice, sizeof(dice));
        switch(a){
            case 1: y++; dice[1]=old[4]; dice[3]=old[1]; dice[6]=old[3]; dice[4]=old[6]; break;
            case 2: y--; dice[1]=old[3]; dice[4]=old[1]; dice[6]=old[4]; dice[3]=old[6]; break;
            case 3: x--; dice[1]=old[5]; dice[2]=old[1]; dice[6]=old[2]; dice[5]=old[6]; break;
            case 4: x++; dice[1]=old[2]; dice[5]=old[1]; dice[6]=old[5]; dice[2]=old[6]; break;
        }
        if(map[x][y]==0){
            map[x][y]=dice[6];
        }else{
            dice[6]=map[x][y];
            map[x][y]=0;
        }
        printf("%d\n", dice[1]);
    }
    return 0;
}

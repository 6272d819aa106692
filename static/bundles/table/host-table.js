import{a,b,c}from"./with-host-table.js";import"./main.js";export{b as addPersonEntry,c as openAddPerson,a as playTiles};

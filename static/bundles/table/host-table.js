import{a,b,c,d,e}from"./with-host-table.js";import"./with-tiles.js";import"./main.js";export{d as addPersonEntry,b as gameEntry,e as openAddPerson,c as openNewTable,a as playTiles};

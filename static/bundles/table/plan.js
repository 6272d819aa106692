import{a,b}from"./with-plan.js";import"./with-watching.js";import"./with-dramas.js";import"./with-host-table.js";import"./main.js";export{b as floorPlan,a as openFloorPlan};

import{c as a}from"./with-plan.js";import"./with-watching.js";import"./with-stylesheet.js";import"./with-host-table.js";import"./with-tiles.js";import"./main.js";export{a as openFloorPlan};

import{B as i,b as t,y as o}from"./main.js";var a=(r,m,n,p=!0)=>t("button",{type:"button",class:"tile",disabled:!p,...o(n)},i(r),t("span",null,m));export{a};

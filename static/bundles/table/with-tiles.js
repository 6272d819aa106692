import{aa as o,b as t,da as i}from"./main.js";var a=(r,m,n,p=!0)=>t("button",{type:"button",class:"tile",disabled:!p,...i(n)},o(r),t("span",null,m));export{a};

export const pasteIcon = 'M8.5 5H5v16h14V5h-3.5M8.5 3h7v4h-7zM9 12h6m-6 4h4';
export const copyIcon = 'M9 9h11.5v11.5H9zM5.5 15h-2V3.5H15v2';

export const pasteIcon = 'M8.5 5H5v16h14V5h-3.5M8.5 3h7v4h-7zM9 12h6m-6 4h4';
export const copyIcon = 'M9 9h11.5v11.5H9zM5.5 15h-2V3.5H15v2';
export const pictureIcon = 'M3.5 4.5h17v15h-17zm0 12L9 11l5 5 2.5-2.5 4 4M15.5 9h.1';
export const cameraIcon = 'M3 7.5h4l2-3h6l2 3h4v12H3zM8.8 13a3.2 3.2 0 1 0 6.4 0 3.2 3.2 0 1 0-6.4 0';

declare module 'virtual:writing' {
  export default function writing(): import('./writing.ts').Writing;
}

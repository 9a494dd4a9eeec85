export const CLASS_LIST = (
  'Oliver, Amelia, Muhammad, Isla, Noah, Ava, Leo, Freya, Arthur, Priya, Oscar, Zara, Theo, Émile, Sam B, Sam K, ' +
  'Christopher, Yusuf, Grace, Hana, Jack, Kai, Lily, Mia, Ben, Chloe, Daisy, Ethan, Finley, Ivy, Maya, Nia, ' +
  'Poppy, Quinn, Ruby, Sofia, Tariq, Uma, Willow, Alexandra Okonkwo'
).split(', ');

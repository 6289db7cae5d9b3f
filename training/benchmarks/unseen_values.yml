# Model-written replacements for the open-ended slots of Sim-M and Sim-R. No training reads them.
movie: [Brinewater, Overwinter, Halcyon, Paper Lanterns, Ninth Tide, Grandmother Wolf, The Salt Orchard,
  Nobody Waits Forever, Letters from Anchorage, The Clockmaker of Ghent, When the Herons Return,
  A Short History of Rain, We Were Never in Paris, The Boy Who Counted Every Star]
theatre_name: [Roxbury, Lumiere, Orpheum, Starlight Twin, Bijou Palace, Northgate 9, Harbor Point Imax,
  Little Gem Picturehouse, Regal Fox Run 15, Old Mill Arts Cinema, Marquee Westbrook Plaza 12,
  Silver Screen Diner and Bar]
restaurant_name: [Zuppa, Kintsugi, Marrakesh, Ember Room, Casa Benito, Golden Ladle, The Copper Kettle,
  Little Saigon Garden, Fig and Thistle, Mama Odette's Creole Kitchen, House of Nine Spices]
date: [thursday week, june 30, 14 october, this weekend, new year's eve, next saturday, the 23rd of april]
time: [noon, "10:45", 9.50 am, "11:20 pm", half past four, quarter to nine]
location: [Tacoma, Duluth, Asheville, Ann Arbor, Baton Rouge, Coral Gables, Salt Lake City, West Palm Beach]
category: [ethiopian, peruvian, lebanese, cajun, korean barbecue, dim sum, farm to table]

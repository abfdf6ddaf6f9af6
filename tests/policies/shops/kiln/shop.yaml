title: Kiln & Co
contact: 020 7946 0000, weekdays
policies: help.html

format: 1
read: {quantity: how many}
columns: {title: name, text: text, flavor: aside}

advice: []

WORDS = b'"name":"'

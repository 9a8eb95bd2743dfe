wordmark = DEAD AIR
title-alt = Dead Air: { $site }. At night, { $exterior }, with one window lit.
    .house = a gabled house among bare trees
    .ward = a long hospital with a clock tower
    .harbour = a lighthouse and a quay over black water
    .cave = a hut beside a cave's mouth in a hillside
    .museum = a domed museum with a row of columns
    .motorway = a glazed bridge over an empty motorway

from parlour.lockstep.demo.command import banners

banners()

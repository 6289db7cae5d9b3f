requests: ["spin me up a vm", "need a new box", "I would like to provision a server, please.", "can i get an instance for a side project", "moving off my old host, help"]
slots:
  primary_region:
    holds: city
    names: ["primary region", "main datacentre"]
    questions: ["Which city should host the server?", "Where do you want the primary?"]
    mentions: ["host it in {}", "primary in {}", "{} for prod", "run it out of {}", "main node {}", "deploy to {}"]
    references: ["where prod runs", "the city hosting the main box"]
  backup_region:
    holds: city
    names: ["backup region", "failover site"]
    questions: ["Where should backups be kept?", "Which city for failover?"]
    mentions: ["backups in {}", "fail over to {}", "{} for DR", "replica in {}", "snapshots go to {}", "standby {}"]
    references: ["where the snapshots live", "the failover city"]
  cores:
    type: float
    holds: count
    range: [1, 32]
    names: ["core count", "vCPUs"]
    questions: ["How many vCPUs?", "How many cores do you need?"]
    mentions: ["{} cores", "{} vcpu", "cpu count {}", "a {} core machine", "{} cpus", "cores at {}"]
    references: ["the cpu count", "however many cores it has"]
  memory_gb:
    type: float
    holds: count
    range: [1, 64]
    names: ["memory", "RAM"]
    questions: ["How many GB of RAM?", "How much memory, in GB?"]
    mentions: ["{} gigs of ram", "{} gb memory", "ram {}", "mem at {}", "{} gig ram", "memory set to {}"]
    references: ["the gigs of ram", "the memory figure"]
  os:
    type: categorical
    names: ["operating system", "OS", "image"]
    questions: ["Which operating system?", "Ubuntu, Debian, Windows or FreeBSD?"]
    mentions: ["boot {}", "running {}", "{} as the os", "image it with {}", "{} underneath", "base it on {}"]
    values: {"ubuntu": ["ubuntu lts", "canonical's distro", "buntu"], "debian": ["debian stable", "bookworm", "plain deb"], "windows": ["win server", "the microsoft one", "windoze"], "freebsd": ["bsd", "fbsd", "the bsd image"]}
  admin_user:
    holds: username
    names: ["admin username", "login"]
    questions: ["What should the admin login be?", "Pick a username for the admin account."]
    mentions: ["login {}", "sudo user {}", "ill ssh in as {}", "admin account {}", "{} as the username", "call the user {}"]
  public_ip:
    type: bool
    names: ["public IP", "external address"]
    questions: ["Do you want a public IP?", "Should it be reachable from the internet?"]
    agree: ["with a public ip", "expose it to the internet", "needs an external address", "internet facing", "attach a public v4"]
    decline: ["private network only", "no public ip", "keep it off the internet", "internal only", "dont expose it"]
  packages:
    type: list
    names: ["packages", "preinstalled software"]
    questions: ["Anything to preinstall?", "Which packages should be on it?"]
    mentions: ["preinstall {}", "with {} installed", "bake in {}", "{} out of the box", "stack is {}", "load {} on it"]
    values: ["nginx", "docker", "postgres", "redis", "node", "git", "fail2ban", "grafana", "mariadb", "certbot", "tmux", "rabbit mq", "caddy"]
  workload:
    holds: free_text
    names: ["workload description", "use case"]
    questions: ["Briefly, what will the server be used for?", "Describe the workload."]
    values: ["minecraft for me and some mates", "staging copy of our webshop", "nightly etl jobs that chew through csvs", "It will host the parish newsletter and its archive.", "discord bot, barely any traffic", "ci runners cos the shared ones are slow af", "just learning sysadmin stuff tbh", "api backend for a dog walking app", "video transcoding in bursts", "family photo sync so i can quit paying for one"]
turns: |
  primary_region :: users are mostly near {primary_region} so that for latency
  backup_region :: compliance wants {backup_region}, dont ask
  cores :: it compiles a lot so gimme {cores}
  memory_gb :: java app. {memory_gb} and pray
  os :: been on {os} for years, not changing now
  admin_user :: i always go by {admin_user} on these
  packages :: eh {packages} to start, can do the rest myself
  cores :: {cores} cores {memory_gb} gb
  cores :: {memory_gb} gigs across {cores} cpus
  memory_gb :: {memory_gb}, paired with {cores} vcpus
  memory_gb :: cpu side i want {cores}
  primary_region :: live in {primary_region} mirrored to {backup_region}
  primary_region :: the DR copy has to sit in {backup_region}
  backup_region :: {backup_region} as fallback for {primary_region}
  - :: cold spare {backup_region}, hot one {primary_region}
  - :: {os}, {cores} vcpu, {memory_gb} ram, {primary_region}
  os :: {os} + {packages} + {packages}
  admin_user :: {admin_user}, no external ip :: public_ip=no
  - :: Kindly provision {os} in {primary_region} with the login {admin_user}.
  primary_region :: {primary_region} and {cores} cores should do it
  os :: itll oom on {memory_gb:old}, go {memory_gb}
  packages :: fat fingered the login, meant {admin_user}
  admin_user :: boss just pinged, prod goes in {primary_region} now
  public_ip :: {cores:old} cores is overkill, dial it to {cores}
  memory_gb :: reimage w {os} actually
  os :: {os}, def not {os:other}
  backup_region :: {backup_region:other} keeps going down so avoid. {backup_region}
  cores :: dont need {cores:other}, {cores} is what i want
  packages :: {packages} but leave out {packages:other}
  backup_region :: colocate them with prod :: backup_region=@primary_region
  primary_region :: right next to my snapshots, that city :: primary_region=@backup_region
  memory_gb :: a gig for every core :: memory_gb=@cores
  os :: make the cpu number match the ram number :: cores=@memory_gb
  primary_region :: dont care, latency isnt a thing for this :: primary_region=any
  os :: its all containers so irrelevant :: os=any
  cores :: {cores}. backups can live anywhere :: backup_region=any
  admin_user :: generate whatever :: admin_user=any
  memory_gb :: For that load I'd suggest {memory_gb:offer} GB. >> sgtm :: memory_gb=offer
  primary_region :: {primary_region:offer} has spare capacity. Use it? >> ship it, w backups in {backup_region} :: primary_region=offer
  os :: The default image is {os:offer}. Keep it? >> ew no
  cores :: Will {cores:offer} vCPUs do? >> id sleep better with {cores}
  packages :: Most people add {packages:offer}. Want it? >> ya and {packages} while ur there :: packages=offer
  backup_region :: I can replicate to {backup_region:offer}. >> legal would kill me
  admin_user :: Reuse {admin_user:offer} from your other server? >> +1 :: admin_user=offer
  cores :: whats the hourly on {cores:other}
  os :: is {os:other} still getting patches
  primary_region :: lol remember the {primary_region:other} outage
  memory_gb :: my laptop has {memory_gb:other} and chrome eats the lot
  public_ip :: is that billed separately
  packages :: brb standup
  workload :: why do you need to know that
  cores :: single core is plenty :: cores=1
  cores :: dual :: cores=2
  memory_gb :: a couple gigs :: memory_gb=2
  public_ip :: customers have to reach it somehow :: public_ip=yes
  public_ip :: itll sit behind the vpn :: public_ip=no
  packages :: changed my mind, give it an outside address :: public_ip=yes
  os :: needs to run IIS and active directory :: os=windows
  os :: the one that isnt linux or microsoft :: os=freebsd
  - :: rip out {packages:drop}
  admin_user :: replace {packages:drop} w {packages} in the installs
  packages :: minimal build, nothing except {packages} :: packages=only
  public_ip :: oh also gonna need {packages} on there
  os :: unset the failover region :: backup_region=clear
  - :: wipe the package list, ansible will handle it :: packages=clear

-- CreateTable
CREATE TABLE "WaitingFile" (
    "guildId" TEXT NOT NULL,
    "huntId" TEXT NOT NULL,
    "fileName" TEXT NOT NULL,

    PRIMARY KEY ("guildId", "huntId")
);

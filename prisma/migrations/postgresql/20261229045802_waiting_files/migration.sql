-- CreateTable
CREATE TABLE "WaitingFile" (
    "guildId" TEXT NOT NULL,
    "huntId" TEXT NOT NULL,
    "fileName" TEXT NOT NULL,

    CONSTRAINT "WaitingFile_pkey" PRIMARY KEY ("guildId","huntId")
);
